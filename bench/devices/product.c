/* One product between two marks. Its instructions do not depend on the operands. */
#include "k.h"
#include "marks.h"

static uint64_t a[K_WORDS], b[K_WORDS], out[K_OUT_WORDS];
static __attribute__((aligned(64))) uint64_t scratch[K_SCRATCH_BYTES / 8];

int main(void) {
    mark(MARK_BEGIN), k_mul_scratch(out, a, b, scratch), mark(MARK_END);
    return 0;
}
