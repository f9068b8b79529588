// What the driver and the entry point of a solution offer each other.
#pragma once

#pragma GCC visibility push(default)
#ifdef __cplusplus
extern "C" {
#endif

// The entry point. It takes the arguments, calls the solution between start and
// stop, and puts the answer. A problem of one number also has the second.
void memolab_ask(void);
long long memolab_ask_number(long long number);
void memolab_signature(void);  // Puts the types that the solution declares.
// All of memolab_ask for a whole program.
void memolab_run_program(int (*program)(int, char**));

long long memolab_take_number(void);  // Or the length of a list.
char* memolab_take_text(void);        // From malloc.
double memolab_take_real(void);
int memolab_take_null(void);  // Whether one was next.
void memolab_start(void);
void memolab_stop(void);
void memolab_put_number(long long number);
void memolab_put_real(double number);
void memolab_put_length(long long length);
void memolab_put_text(const char* text, unsigned long length);

// For a probed build, which defines the first two. The driver calls them at
// start and at stop, and takes the settings from its command line.
void memolab_start_probes(long long most_recorded, long long line,
                          long long key);
void memolab_report_probes(void);
extern int memolab_is_counting;
void memolab_note_heap(long long bytes);  // Negative if they are given back.
void** memolab_memo_at(const char* key,
                       unsigned long length);  // Null at first.
void memolab_put_word(const char* word);
void memolab_end_line(void);

#ifdef __cplusplus
}
#endif
#pragma GCC visibility pop
