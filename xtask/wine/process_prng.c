/* Rust's library gets its random bytes from ProcessPrng, which Wine 8 does not have. */

#include <stddef.h>

/* RtlGenRandom, under the name that advapi32.dll exports. */
unsigned char SystemFunction036(void *buffer, unsigned long length);

int ProcessPrng(unsigned char *buffer, size_t length) {
    return SystemFunction036(buffer, length);
}
