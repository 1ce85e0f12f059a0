# The .deb. The script beside this file sets the variables.
name: rudi-foodi
version: ${VERSION}
arch: ${ARCH}
maintainer: ${MAINTAINER}
section: games
description: |
  3D game about a dog with the zoomies
  Rudi eats treats, gathers clones and brings down a meteor, over 20 levels.
  Up to four can play, on one screen or a local network. Needs OpenGL 4.1.
depends:
  - libc6 (>= ${GLIBC})
  - libasound2t64 | libasound2
  - libgl1
  - libx11-6
  # GLFW loads these by name, so the program's own list of libraries lacks them.
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxxf86vm1
suggests:
  - speech-dispatcher # for Read aloud
recommends:
  - libasound2-plugins
  - zenity | kdialog | x11-utils
umask: 0o022
contents:
  - { src: "${FILES}/rudi-foodi", dst: /usr/bin/rudi-foodi, expand: true }
  - { src: "${FILES}/rudi-foodi.desktop", dst: /usr/share/applications/rudi-foodi.desktop, expand: true }
  - { src: packaging/linux/rudi-foodi.xml, dst: /usr/share/mime/packages/rudi-foodi.xml }
  - { src: "${FILES}/README.txt", dst: /usr/share/doc/rudi-foodi/README.txt, expand: true }
  - { src: "${FILES}/THIRD-PARTY-LICENCES.txt", dst: /usr/share/doc/rudi-foodi/THIRD-PARTY-LICENCES.txt, expand: true }
  - { src: "${ICONS}", dst: /usr/share/icons/hicolor, type: tree, expand: true }
