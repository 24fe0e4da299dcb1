# build and test need only Go and a C compiler. css and assets also need Node.

ASSETS := static/assets
HTMX := node_modules/htmx.org
NODE_TOOLS := node_modules/.package-lock.json

.PHONY: build test test-postgres bench lint generate templ css assets

build:
	go build -o parley .

test:
	go test -race -timeout 30m ./...

# The hub's own suite again, on the server that PARLEY_TEST_POSTGRES names.
test-postgres:
	@test -n "$$PARLEY_TEST_POSTGRES" || { echo "Set PARLEY_TEST_POSTGRES to a PostgreSQL URL."; exit 1; }
	go test -race ./models/hub/...

# About ten minutes, on a machine that is otherwise idle. BENCH takes flags, such as -only=throughput.
bench: build
	cd e2e/bench/peer && { test -d node_modules || npm ci --no-audit --no-fund; }
	go run ./e2e/bench $(BENCH)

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
