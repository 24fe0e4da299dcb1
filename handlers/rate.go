package handlers

import (
	"math"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"parley/models"
)

// trackedCallers bounds the memory of a limiter. The least recent caller is forgotten first.
const trackedCallers = 50_000

// limiter gives each caller a rate, with a burst of two seconds' worth. A nil one allows everything.
type limiter struct {
	perSecond float64
	who, flag string
	buckets   *lru.Cache[string, *rate.Limiter]
}

func newLimiter(perSecond float64, who, flag string) *limiter {
	if perSecond <= 0 {
		return nil
	}
	buckets, _ := lru.New[string, *rate.Limiter](trackedCallers) // fails only for a size below one
	return &limiter{perSecond: perSecond, who: who, flag: flag, buckets: buckets}
}

func (l *limiter) allow(caller string) error {
	if l == nil {
		return nil
	}
	bucket, known := l.buckets.Get(caller)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.perSecond), int(min(math.Ceil(2*l.perSecond), math.MaxInt32)))
		if raced, found, _ := l.buckets.PeekOrAdd(caller, bucket); found {
			bucket = raced
		}
	}
	if bucket.Allow() {
		return nil
	}
	return models.Errorf(models.RateLimited, "%s is past the limit of %g requests a second (%s)", l.who, l.perSecond, l.flag).
		After(time.Duration(float64(time.Second) / l.perSecond))
}

// Network is the caller that an address counts as: one IPv6 host has a whole /64.
func Network(address string) string { return models.Network(address) }
