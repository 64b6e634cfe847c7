// Linked into every sanitized program, because tests start Retort with next to nothing in its environment.

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
#ifdef RETORT_REPORTS

// Reports go to files, so that one from a child whose failure nobody looks at is found all the same.
#define RETORT_SHARED_OPTIONS "log_path='" RETORT_REPORTS "':external_symbolizer_path='" RETORT_SYMBOLIZER "':"

extern "C" const char* __asan_default_options()
{
    return RETORT_SHARED_OPTIONS "detect_leaks=1:handle_abort=1:check_initialization_order=1";
}

extern "C" const char* __ubsan_default_options()
{
    return RETORT_SHARED_OPTIONS "print_stacktrace=1";
}

extern "C" const char* __lsan_default_options()
{
    return "print_suppressions=0";
}

// Only what other libraries keep until the process ends.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:CRYPTO_malloc\n"; // Only libraries call OpenSSL, and now and then it leaves a few blocks.
}

#endif
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
