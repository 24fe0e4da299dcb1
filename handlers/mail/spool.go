package mail

import (
	"io"
	"os"

	"parley/handlers"
	"parley/models"
)

// maxLarge is how many large mails may be in memory at once.
const maxLarge = 4

// receive reads a mail's data. A large mail is written to disk first and loaded once fewer than
// maxLarge are in memory, so a slow sender takes no memory and delays nobody.
func (s *surface) receive(data io.Reader) (raw []byte, release func(), err error) {
	start, err := io.ReadAll(io.LimitReader(data, handlers.SmallBody))
	if err != nil || len(start) < handlers.SmallBody {
		return start, func() {}, err
	}
	spool, err := os.CreateTemp("", "parley-mail-")
	if err != nil {
		return nil, nil, err
	}
	if os.Remove(spool.Name()) != nil { // at once where the system allows it, so that a crash leaves nothing
		defer os.Remove(spool.Name())
	}
	defer spool.Close()
	rest, err := io.Copy(spool, data)
	if err != nil {
		return nil, nil, err
	}
	select {
	case s.large <- struct{}{}:
	case <-s.ctx.Done():
		return nil, nil, models.Errorf(models.Unavailable, "the hub is stopping")
	}
	release = func() { <-s.large }
	raw = append(start, make([]byte, rest)...)
	if _, err = spool.ReadAt(raw[len(start):], 0); err != nil {
		release()
	}
	return raw, release, err
}
