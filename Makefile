# build and test need only Go and a C compiler. css and assets also need Node.

ASSETS := static/assets
HTMX := node_modules/htmx.org
NODE_TOOLS := node_modules/.package-lock.json

.PHONY: build test test-short test-postgres bench dist dev dev-go dev-css faults lint generate templ css assets

build:
	go build -o parley .

# An archive for this machine's platform, which runs from any folder.
DIST := parley-$(shell go env GOOS)-$(shell go env GOARCH)
dist:
	rm -rf dist/$(DIST) && mkdir -p dist/$(DIST)
	CGO_ENABLED=1 go build -trimpath -o dist/$(DIST)/parley .
	cp -R README.md CONTRIBUTING.md docs deploy/parley.service $(ASSETS)/notices.txt dist/$(DIST)/
	tar -C dist -czf dist/$(DIST).tar.gz $(DIST)

# Serves the demo, and rebuilds and restarts it whenever the code or a view changes.
dev: $(NODE_TOOLS)
	$(MAKE) -j2 dev-go dev-css

dev-go:
	go tool templ generate --watch --watch-pattern '\.(go|templ|sql|json|js|css)$$' --cmd 'go run -trimpath=false . serve --demo'

dev-css:
	node_modules/.bin/tailwindcss --input static/src/app.css --output $(ASSETS)/app.css --minify --watch=always

# By default the race detector maps its records of each large allocation afresh, which costs
# a fault for every page. Below this threshold it clears them in place. It finds the same races.
# Vet is off because lint runs it.
RACE_TEST := GORACE="clear_shadow_mmap_threshold=67108864 $$GORACE" go test -race -vet=off

# Packages start in the order given. The slow ones go first, so that none runs alone at the end.
SLOW_PACKAGES := ./e2e ./e2e/agents ./web ./e2e/operations ./e2e/site ./models/hub ./e2e/faults ./e2e/manual ./e2e/workers ./e2e/signin

test:
	$(RACE_TEST) -timeout 30m $(SLOW_PACKAGES) ./...

# Without the race detector, and without the e2e packages that start the binary or a browser.
test-short:
	go test -vet=off $$(go list ./... | grep -v '^parley/e2e') ./e2e/openapi ./e2e/scenarios ./e2e/schemas

# The hub's own suite again, on the server that PARLEY_TEST_POSTGRES names.
test-postgres:
	@test -n "$$PARLEY_TEST_POSTGRES" || { echo "Set PARLEY_TEST_POSTGRES to a PostgreSQL URL."; exit 1; }
	$(RACE_TEST) -timeout 30m ./models/hub/...
	$(RACE_TEST) -timeout 10m ./e2e/operations ./e2e/released ./e2e/schemas -run "PostgreSQL|BothDatabases"

# About twenty minutes, on a machine that is otherwise idle. BENCH takes flags, such as -only=throughput.
bench: build
	cd e2e/bench/peer && { test -d node_modules || npm ci --no-audit --no-fund; }
	go run ./e2e/bench $(BENCH)

# The kill test at length: KILLS on each database, at the moments that SEED gives.
KILLS ?= 100
SEED ?= 1
faults:
	KILLS=$(KILLS) SEED=$(SEED) go test -count=1 -timeout $$((600 + 10 * $(KILLS)))s -v -run TestKills ./e2e/faults

lint:
	golangci-lint run ./...

# Everything generated is committed; run this after changing views/ or static/src/.
generate: templ css assets

templ:
	go tool templ generate

css: templ $(NODE_TOOLS)
	node_modules/.bin/tailwindcss --input static/src/app.css --output $(ASSETS)/app.css --minify

# Copies htmx, at the version in package.json, and gathers the licence notices.
assets: $(NODE_TOOLS)
	cp $(HTMX)/dist/htmx.min.js $(HTMX)/dist/ext/hx-ws.min.js $(ASSETS)/
	{ printf 'The dashboard includes the following software.\n\n## htmx and its hx-ws extension\n\n'; \
	  cat $(HTMX)/LICENSE; \
	  printf '\n## Tailwind CSS\n\n'; \
	  cat node_modules/tailwindcss/LICENSE; } > $(ASSETS)/notices.txt

$(NODE_TOOLS): package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
