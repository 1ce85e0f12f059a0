# Each target installs the system packages that it lacks, and says so first. See scripts/packages.

LINT_VERSION := 2.15.0
SUITE = ./rudi-foodi shots testdata/shots/*.toml --golden testdata/golden $(foreach glob,$(ONLY),--only '$(glob)') $(ARGS)
SIMULATION := ./scene ./entities ./clones ./powerups ./debris ./camera ./internal/sim/...
HEADLESS := $(SIMULATION) ./internal/game ./internal/replay ./internal/autoplay

.PHONY: run demo build test sweep shots goldens zink shaders pictures thumbnails models translations lint headless race portable dist dist-linux dist-windows dist-macos

# Plays the game. Pass it options with ARGS='--level 3'.
run: build
	@if [ "$$(uname)" = Linux ] && [ -z "$$DISPLAY" ]; then \
		echo "There is no display, so the game cannot open its window. Playing a short demo under Xvfb instead."; \
		$(MAKE) --no-print-directory --old-file=build demo; \
	else \
		./rudi-foodi $(ARGS); \
	fi

# Lets the built-in player play off screen, and leaves pictures of it.
demo: build
	@scripts/packages screen
	scripts/offscreen ./rudi-foodi shots testdata/demo.toml --out build/demo
	@echo "The pictures are in build/demo; contact-sheet.png shows them all."

build:
	@scripts/packages build
	go build .

# Runs every test, and then the screenshot suite.
test: build
	@scripts/packages screen test
	scripts/offscreen go test ./...
	scripts/offscreen $(SUITE) --out build/shots

# Plays the jobs on many seeds, and in every way that docs/autoplay.md lists. LEVELS='3 7' picks levels.
sweep: LEVELS = $(shell seq -s " " 20)
sweep: PLAYTEST = build/playtest -brief
sweep:
	go build -o build/playtest ./internal/tools/playtest
	$(PLAYTEST) -seeds 10 $(LEVELS)
	$(PLAYTEST) -seeds 10 -everything $(LEVELS)
	$(PLAYTEST) -seeds 10 -child $(LEVELS)
	$(PLAYTEST) -seeds 5 -child -players 2 $(LEVELS)
	$(PLAYTEST) -seeds 20 -mess 300 $(LEVELS)
	$(if $(filter-out 1,$(LEVELS)),$(PLAYTEST) -seeds 5 -random $(filter-out 1,$(LEVELS)))
	go test -count=1 ./internal/autoplay -games=20
	go test -count=1 -timeout=1h -v -run=TwoChildren ./internal/netplay -job-levels='$(LEVELS)' -job-seeds=10

# Draws the screenshot suite and compares it with the goldens. The report is build/shots/report.html.
# ONLY='level-01* menu-*' picks shots, and ARGS passes other options.
shots: build
	@scripts/packages screen
	scripts/offscreen $(SUITE) --out build/shots

# Writes the goldens that fail or are missing, and deletes those that have no shot. ARGS=--resize allows a new size.
# optipng packs those that have changed about 6% tighter than Go does, and changes no pixel.
goldens: build
	@scripts/packages screen goldens
	scripts/offscreen $(SUITE) --out build/shots --update --prune
	@git diff --name-only --diff-filter=d HEAD testdata/golden | xargs -r -n8 -P4 optipng -quiet -nx -zc9 -zm8 -zs0,1 -f0,5
	@du -sh testdata/golden

# Compares a part of the suite as a second driver draws it: zink, Mesa's OpenGL on Vulkan. ONLY='*' compares it all.
# The edge blur can spread one pixel that the drivers disagree on over more than the default 7.
# They also disagree on the texels at a shadow's edge, which shade a whole face of a prop that is lit at its corners.
zink: ONLY = preset-* meteor-* level-01* hud-split hud-ghost menu-title menu-settings-picture strip-trot
zink: build
	@scripts/packages screen zink
	GALLIUM_DRIVER=zink scripts/offscreen $(SUITE) --out build/shots/zink --tolerance-spot 14 --tolerance-color 24
	@grep -q '"driver": "zink' build/shots/zink/results.json || { echo "Another driver than zink drew them." >&2; exit 1; }

# Checks every shader program, as the game assembles it, with the reference compiler.
shaders: build
	@scripts/packages screen shaders
	scripts/check-shaders

# Draws the README's picture and animation again.
pictures: build
	@scripts/packages screen pictures
	scripts/pictures

# Draws the menus' pictures again, and builds them in. ARGS=levels or ARGS=wear draws only those.
thumbnails: build
	@scripts/packages screen pictures
	scripts/thumbnails $(ARGS)
	go build .

# Draws the manual's sheet of the shared models again.
models:
	@scripts/packages build
	@mkdir -p build
	go run ./internal/tools/modelsheet >build/models.jpg
	mv build/models.jpg docs/pictures/models.jpg

# Gathers the game's texts into the catalogues, and lists those that lack a translation. See docs/languages.md.
translations:
	go run ./internal/tools/translations

# Uses the golangci-lint on the PATH if it has the right version, or else installs that under build/bin.
lint: export PATH := $(CURDIR)/build/bin:$(PATH)
lint:
	@scripts/packages build
	@golangci-lint version 2>/dev/null | grep -qF 'version $(LINT_VERSION) ' || { \
		echo "Installing golangci-lint $(LINT_VERSION) in build/bin"; \
		GOBIN='$(CURDIR)/build/bin' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION); }
	env golangci-lint run --allow-serial-runners ./...

# The simulation must build without a C compiler or a graphics library.
headless:
	CGO_ENABLED=0 go build $(HEADLESS)

# Runs the tests of the packages that use goroutines under the race detector. The whole game would add three minutes.
race:
	@scripts/packages build
	go test -race -skip FinishTheGame ./internal/netplay/... ./internal/save/...

# Checks every tick of the released recordings, and of fresh ones, in builds for old and new x86-64 and, emulated, arm64.
portable: VERIFY = -count=1 -run='Released|Fresh' ./internal/replay -fresh='$(CURDIR)/build/fresh'
portable: build
	@scripts/packages arm64
	@rm -rf build/fresh && mkdir -p build/fresh
	for scenario in internal/replay/testdata/fresh/*.toml; do \
		./rudi-foodi run $$scenario --record build/fresh/$$(basename $$scenario .toml).replay >/dev/null || exit; done
	CGO_ENABLED=0 GOARCH=amd64 GOAMD64=v1 go test $(VERIFY)
	CGO_ENABLED=0 GOARCH=amd64 GOAMD64=v3 go test $(VERIFY)
	CGO_ENABLED=0 GOARCH=arm64 go test -exec=qemu-aarch64 $(VERIFY)

# Builds the packages that this system can, with their checksums, in dist/. See docs/releasing.md.
dist:
	rm -rf dist
	$(MAKE) --no-print-directory $(if $(filter Darwin,$(shell uname)),dist-macos,dist-linux dist-windows)
	packaging/checksums dist

dist-linux dist-windows dist-macos:
	packaging/$(@:dist-%=%)/build
