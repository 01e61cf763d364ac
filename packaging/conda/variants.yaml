torch: [cpu, cuda]
c_stdlib: [sysroot]
c_stdlib_version: ["2.34"]
