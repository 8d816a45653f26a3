/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The table of cycles: every operation on every back end that this CPU has, and where its time goes.
 *
 *   KEM-cycles [SCHEME]... [BACK_END]...      by default, one scheme for each set
 */
#define _POSIX_C_SOURCE 200809L

#include <stdlib.h>

#include "../kat/operations.h"
#include "../kat/select.h"
#include "../timing/timing.h"

#define MAX_ROUNDS 400
#define SECONDS_PER_RACE 0.25
#define CALM_QUANTILE 0.125 /* the median of the calmest quarter of the rounds */
#define SHARE_RUNS 31

/* Runs the task on the back end, and gives fractions that sum to 1, from each share's median. */
static void measure_shares(double shares[SHARES], const kem_backend *backend, const timing_task *task) {
    const clock_t deadline = clock() + (clock_t)(SECONDS_PER_RACE * CLOCKS_PER_SEC);
    double samples[SHARES][SHARE_RUNS], total = 0;
    size_t runs = 0;

    KEM_NAME(choose)(timed_backend(backend));
    do {
        memset(spent, 0, sizeof spent);
        last_reading = read_clock();
        task->run(task->context);
        charge(OTHER);
        for (int share = 0; share < SHARES; share++)
            samples[share][runs] = (double)spent[share];
    } while (++runs < SHARE_RUNS && clock() < deadline);
    KEM_NAME(choose)(backend);

    for (int share = 0; share < SHARES; share++)
        total += shares[share] = timing_quantile(samples[share], runs, 0.5);
    for (int share = 0; share < SHARES; share++)
        shares[share] /= total;
}

/* Prints the scheme's rows. Returns the share of the timings that a neighbour on the core disturbed. */
static double print_rows(const kem_backend *backend) {
    static double samples[OPERATIONS * MAX_ROUNDS];
    const timing_options options = {5, MAX_ROUNDS, SECONDS_PER_RACE, TIMING_WARM_SECONDS, 0};
    timing_task tasks[OPERATIONS];
    int operations[OPERATIONS];

    KEM_NAME(choose)(backend);
    make_keys();
    for (int i = 0; i < OPERATIONS; i++) {
        operations[i] = i;
        tasks[i] = (timing_task){run, NULL, &operations[i]};
    }
    const size_t rounds = timing_race(tasks, OPERATIONS, &options, samples);
    if (rounds == 0) {
        fprintf(stderr, "the timer failed\n");
        exit(1);
    }
    for (int i = 0; i < OPERATIONS; i++) {
        double shares[SHARES];
        measure_shares(shares, backend, &tasks[i]);
        printf("%-13s %-*s %-16s %10.1f", i ? "" : backend->name, NAME_COLUMNS, i ? "" : scheme->name,
               operation_names[i], timing_quantile(samples + i * MAX_ROUNDS, rounds, CALM_QUANTILE) / 1000);
        for (int share = 0; share < SHARES; share++)
            printf(" %8.0f%%", 100 * shares[share]);
        printf("\n");
    }
    printf("%-13s %s %s\n", "", KERNEL_NAME, description(backend));
    fflush(stdout);
    return timing_last_conditions().shared;
}

int main(int argc, char **argv) {
    int named = 0, disturbed = 0;
    char unit[32];
    if (argc < 1 || refuse_words(argv[0], argv + 1))
        return 2;
    for (size_t i = 0; i < SCHEME_COUNT; i++)
        named |= is_named(schemes[i].name, argv + 1);

    snprintf(unit, sizeof unit, "1000 %s", timing_unit());
    printf("%-13s %-*s %-15s %11s", "back end", NAME_COLUMNS, "scheme", "operation", unit);
    for (int share = 0; share < SHARES; share++)
        printf(" %9s", share_names[share]);
    printf("\n");
    for (const kem_backend *const *backend = KEM_NAME(backends); *backend; backend++)
        for (scheme = schemes; scheme < schemes + SCHEME_COUNT; scheme++)
            if (wants_backend(*backend, argv + 1) &&
                (named ? wants_scheme(scheme, argv + 1) : is_usual(scheme)))
                disturbed |= print_rows(*backend) > 0.5;
    if (disturbed)
        printf("Something else was running on this core, so some figures are too high.\n");
    return 0;
}
