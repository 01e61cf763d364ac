#pragma once

/// Compiles a function once for each width of vector, and picks one when the program starts.
#if defined(__x86_64__) && defined(__GLIBC__)
#define FCM_VECTOR_CLONES [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define FCM_VECTOR_CLONES
#endif
