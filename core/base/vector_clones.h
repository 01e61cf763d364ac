#pragma once

#include <version> // Defines __GLIBC__

/// Compiles a function once for each width of vector, and picks one when the program starts. Clang fails to emit a
/// constructor that only such a function uses, so walk spans by pointer or index there.
#if defined(__x86_64__) && defined(__GLIBC__)
#define FCM_VECTOR_CLONES [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define FCM_VECTOR_CLONES
#endif
