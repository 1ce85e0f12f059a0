# shellcheck shell=bash
# What each system's build script starts from. It is read in the repository's root.

VERSION=$(packaging/version)
NUMBERS=${VERSION%%[-+]*} # for the fields that take only digits and dots
export VERSION NUMBERS

# begin SYSTEM empties $stage, where a package is put together, and draws the icons in $stage/icons.
begin() {
  stage=build/dist/$1
  rm -rf "$stage"
  mkdir -p "$stage" dist
  go run ./packaging/icons "$stage/icons"
}

# compile FILE [LINKER FLAG...] builds the game for the system that the environment names.
compile() {
  CGO_ENABLED=1 go build -trimpath -ldflags "-s -w -X main.version=$VERSION ${*:2}" -o "$1" .
}

# write_docs FOLDER GOOS [TITLE=FILE...] writes what goes with the program in every package.
write_docs() {
  go run ./packaging/licences "${@:2}" >"$1/THIRD-PARTY-LICENCES.txt"
  sed "s/@VERSION@/$VERSION/" packaging/README.txt >"$1/README.txt"
}
