version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - gocheckcompilerdirectives
    - makezero
    - nilnesserr
    - nolintlint
    - rowserrcheck
    - unconvert
    - wastedassign
  settings:
    # A switch on models.ActorKind, or on any enumeration that is not named below, lists every value even if it has a default.
    exhaustive:
      default-signifies-exhaustive: false
      ignore-enum-types: '\.(AccountStatus|ApplyOutcome|ApprovalStatus|AuditAction|Code|DeliveryStatus|EventType|Hold|KeyStatus|Kind|MailTrust|PartKind|Reason|State|StepKind|Surface|TaskTab|TokenType|Tone|Type|Wait)$'
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point inward: cli -> web -> handlers -> models/hub -> models.
    # In lax mode an import passes unless it is denied; a longer allow entry
    # overrides a deny entry, and $ ends an exact match.
    depguard:
      rules:
        cli:
          list-mode: lax
          files: ["${base-path}/cli/**", "!$test"]
          deny:
            - { pkg: parley/handlers/, desc: only web assembles the surfaces }
            - { pkg: parley/views, desc: only the surfaces render views }
        web:
          list-mode: lax
          files: ["${base-path}/web/**", "!$test"]
          deny:
            - { pkg: parley/cli, desc: imports point inward }
        handlers:
          list-mode: lax
          files: ["${base-path}/handlers/**", "!$test"]
          allow: [parley/handlers/live, parley/handlers/internal] # the pages' own socket and shared mechanisms, not surfaces
          deny:
            - { pkg: parley/cli, desc: imports point inward }
            - { pkg: parley/web, desc: imports point inward }
            - { pkg: parley/handlers/, desc: a surface never imports another; share code through parley/handlers }
            - { pkg: gorm.io, desc: surfaces read and write through the hub }
        hub-and-store:
          list-mode: lax
          files: ["${base-path}/models/*/**", "!$test"]
          allow: [parley/models]
          deny:
            - { pkg: parley/, desc: imports point inward }
        parts:
          list-mode: lax
          files: ["${base-path}/models/internal/**", "!$test"]
          deny:
            - { pkg: parley/models/hub, desc: the hub calls its parts and never the reverse }
        mechanisms:
          list-mode: lax
          files: ["${base-path}/models/internal/{jobs,lastseen,notify,store,throttle}/**", "!$test"]
          allow: [parley/models$]
          deny:
            - { pkg: parley/, desc: a mechanism knows nothing of the core or its parts }
        models:
          list-mode: lax
          files: ["${base-path}/models/*.go", "!$test"]
          allow: [parley/models/internal/mailquote, parley/models/internal/schemacost, parley/models/internal/shellmatch, parley/models/internal/waittext] # pure engines
          deny:
            - { pkg: parley/, desc: models is the innermost layer }
            - { pkg: database/sql$, desc: models does no I/O }
            - { pkg: gorm.io/driver, desc: models does no I/O }
            - { pkg: net/http, desc: models does no I/O }
            - { pkg: os$, desc: models does no I/O }
            - { pkg: os/exec, desc: models does no I/O }
        views:
          list-mode: lax
          files: ["${base-path}/views/**", "!$test"]
          allow: [parley/models$, parley/static, parley/views]
          deny:
            - { pkg: parley/, desc: views take plain values }
        ui:
          list-mode: lax
          files: ["${base-path}/views/ui/**", "!$test"]
          allow: [parley/static]
          deny:
            - { pkg: parley/, desc: components know nothing of the hub }
        contracts:
          list-mode: lax
          files: ["${base-path}/contracts/**", "!$test"]
          allow: [parley/models$]
          deny:
            - { pkg: parley/, desc: contracts know only the models }
        embedded:
          list-mode: lax
          files: ["${base-path}/static/**", "!$test"]
          deny:
            - { pkg: parley/, desc: embedded files depend on nothing in the project }
  exclusions:
    # Generated code is linted too, or a templ file could import anything.
    generated: disable
    presets: [std-error-handling]
    rules:
      - path: _templ\.go$
        linters: [ineffassign, staticcheck, unconvert, wastedassign]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [parley]
  exclusions:
    paths: [_templ\.go$]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
