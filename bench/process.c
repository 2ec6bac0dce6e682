#include "process.h"

#include "bench.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double bmz_bench_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

Measurement bmz_bench_run(const char *const *command, FILE *in, FILE *out) {
    if (lseek(fileno(in), 0, SEEK_SET) != 0) bmz_bench_fail("a map is read many times", strerror(errno));
    const double started = bmz_bench_now();
    const pid_t child = fork();
    if (child == 0) {
        if (dup2(fileno(in), STDIN_FILENO) >= 0 && dup2(fileno(out), STDOUT_FILENO) >= 0)
            execv(command[0], (char *const *)command);
        perror(command[0]);
        _exit(EXIT_TROUBLE);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) bmz_bench_fail(command[0], strerror(errno));
    return (Measurement){.succeeded = status == 0,
                         .seconds = bmz_bench_now() - started,
                         .peak_bytes = (double)usage.ru_maxrss * 1024};
}
