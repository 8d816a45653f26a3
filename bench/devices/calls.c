/* Makes each call of hqc-1 between two marks, and prints the stack that it took. The secrets must agree. */
#include <stdio.h>
#include <string.h>

#include "include/gf2forge-hqc.h"
#include "marks.h"

enum { PAINTED_BYTES = 256 << 10, PAINT = 0xA5 };

static uint8_t ek[HQC1_V510_EK_BYTES], dk[HQC1_V510_DK_BYTES], ct[HQC1_V510_CT_BYTES];
static uint8_t sent[HQC1_V510_SS_BYTES], received[HQC1_V510_SS_BYTES];
static uint8_t coins[HQC1_V510_KEYPAIR_COINS_BYTES + HQC1_V510_ENCAPS_COINS_BYTES] = {1, 2, 3};

static void print(size_t number) {
    if (number >= 10)
        print(number / 10);
    putchar('0' + (int)(number % 10));
}

static __attribute__((noinline)) int call(int which) {
    if (which == 0)
        return hqc1_v510_keypair_derand(ek, dk, coins);
    return which == 1 ? hqc1_v510_encaps_derand(ct, sent, ek, coins) : hqc1_v510_decaps(received, ct, dk);
}

static __attribute__((noinline)) uintptr_t next_frame(void) {
    return (uintptr_t)__builtin_frame_address(0);
}

int main(void) {
    int failed = 0;
    volatile uint8_t *const top = (volatile uint8_t *)next_frame();
    for (int which = 0; which < 3; which++) {
        size_t depth = PAINTED_BYTES;
        for (size_t i = 64; i <= depth; i++)
            *(top - i) = PAINT;
        mark(MARK_BEGIN), failed |= call(which), mark(MARK_END);
        while (*(top - depth) == PAINT)
            depth--;
        print(depth), putchar('\n');
    }
    return failed || memcmp(sent, received, sizeof sent) != 0;
}
