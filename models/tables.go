package models

// The table of each stored record. These names, and the column names in the
// records' gorm tags, are written out so that renaming Go code changes no stored data.

func (Account) TableName() string        { return "accounts" }
func (ActivityRecord) TableName() string { return "activity" }
func (Approval) TableName() string       { return "approvals" }
func (AuditEntry) TableName() string     { return "audit" }
func (Bulk) TableName() string           { return "bulks" }
func (BulkTasks) TableName() string      { return "bulk_tasks" }
func (CardKey) TableName() string        { return "card_keys" }
func (Challenge) TableName() string      { return "challenges" }
func (ChunkRecord) TableName() string    { return "chunks" }
func (Cleanup) TableName() string        { return "cleanups" }
func (Delivery) TableName() string       { return "deliveries" }
func (Draft) TableName() string          { return "drafts" }
func (Event) TableName() string          { return "events" }
func (Grant) TableName() string          { return "grants" }
func (HourlyUsage) TableName() string    { return "hourly_usage" }
func (Identity) TableName() string       { return "identities" }
func (Key) TableName() string            { return "keys" }
func (Lane) TableName() string           { return "lanes" }
func (MessageRecord) TableName() string  { return "messages" }
func (NoticeSettings) TableName() string { return "notice_settings" }
func (OAuthClient) TableName() string    { return "oauth_clients" }
func (Outcome) TableName() string        { return "outcomes" }
func (Passkey) TableName() string        { return "passkeys" }
func (PushConfig) TableName() string     { return "push_configs" }
func (Receipt) TableName() string        { return "receipts" }
func (Refresh) TableName() string        { return "refresh_tokens" }
func (Rule) TableName() string           { return "rules" }
func (Schedule) TableName() string       { return "schedules" }
func (ScheduleRun) TableName() string    { return "schedule_runs" }
func (Session) TableName() string        { return "sessions" }
func (Sighting) TableName() string       { return "sightings" }
func (Step) TableName() string           { return "steps" }
func (Tally) TableName() string          { return "tallies" }
func (Task) TableName() string           { return "tasks" }
func (Token) TableName() string          { return "tokens" }
func (Webhook) TableName() string        { return "webhooks" }
