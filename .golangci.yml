version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        headless:
          files:
            - "**/scene/*.go"
            - "**/entities/*.go"
            - "**/clones/*.go"
            - "**/powerups/*.go"
            - "**/debris/*.go"
            - "**/camera/*.go"
            - "**/internal/sim/**/*.go"
            - "**/internal/game/*.go"
          deny:
            - { pkg: C, desc: builds without cgo }
            - { pkg: github.com/go-gl/gl/, desc: builds without cgo }
            - { pkg: github.com/go-gl/glfw, desc: builds without cgo }
            - { pkg: github.com/g3n, desc: builds without cgo }
            - { pkg: github.com/ebitengine, desc: builds without cgo }
            - { pkg: rudi-foodi/internal/render, desc: the presentation reads the game and never the reverse }
            - { pkg: rudi-foodi/internal/ui$, desc: the presentation reads the game and never the reverse }
            - { pkg: rudi-foodi/internal/ui/canvas, desc: the presentation reads the game and never the reverse }
            - { pkg: rudi-foodi/internal/audio, desc: the presentation reads the game and never the reverse }
            - { pkg: rudi-foodi/internal/input/devices, desc: commands come in through package input }
        pieces:
          files:
            - "**/entities/*.go"
            - "**/clones/*.go"
            - "**/powerups/*.go"
            - "**/debris/*.go"
            - "!$test"
          deny:
            - { pkg: rudi-foodi/entities, desc: only scene joins the pieces }
            - { pkg: rudi-foodi/clones, desc: only scene joins the pieces }
            - { pkg: rudi-foodi/powerups, desc: only scene joins the pieces }
            - { pkg: rudi-foodi/debris, desc: only scene joins the pieces }
        simulation:
          files:
            - "**/scene/*.go"
            - "**/entities/*.go"
            - "**/clones/*.go"
            - "**/powerups/*.go"
            - "**/debris/*.go"
            - "**/camera/*.go"
            - "**/internal/sim/**/*.go"
            - "!$test"
          deny:
            - { pkg: time, desc: time is an argument }
            - { pkg: os, desc: the simulation knows no files }
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
