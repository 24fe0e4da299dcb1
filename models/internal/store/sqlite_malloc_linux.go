package store

/*
#include <malloc.h>

static void map_large_blocks(void) {
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}
*/
import "C"

// SQLite allocates a block for each large value. Unless its threshold is fixed, glibc keeps such
// blocks after they are freed, for each thread apart, which adds hundreds of MiB under load.
func init() { C.map_large_blocks() }
