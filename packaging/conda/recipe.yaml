# rattler-build build --recipe packaging/conda --variant torch=cpu
package:
  name: fedclimask
  version: 0.2.0

source:
  path: ../..

build:
  # Where both are on offer, a computer with an NVIDIA driver gets the CUDA build.
  number: ${{ 100 if torch == "cuda" else 0 }}
  string: ${{ torch }}_h${{ hash }}
  skip: not linux
  script:
    # rattler-build keeps pip off the network, but the vocabulary's open data, pinned by hash, comes through it.
    # The sentence encoder, pinned likewise, comes from Hugging Face.
    - unset PIP_NO_INDEX
    - >-
      cmake -S . -B build/conda -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
      -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_PREFIX_PATH="$PREFIX"
      -DCMAKE_INSTALL_PREFIX="$PREFIX" -DPython3_EXECUTABLE="$BUILD_PREFIX/bin/python"
    - cmake --build build/conda --parallel "$CPU_COUNT"
    - cmake --install build/conda --strip

requirements:
  build:
    - ${{ stdlib("c") }}
    - cxx-compiler 2.0.*
    - clangxx 22.1.*
    - cmake >=3.29
    - ninja
    - pkg-config
    - python 3.13.*
    - pip
    - setuptools
    - zstandard
    - aoo-mozilla-en-dict-us
  host:
    - if: torch == "cuda"
      then: ["libtorch >=2.10,<2.15 cuda*_mkl*", cuda-cudart-dev, cuda-crt-dev_linux-64]
      else: libtorch >=2.10,<2.15 cpu_mkl*
    - qt6-main 6.11.*
    - qt6-charts 6.11.*
    - libgl-devel
    - libopengl-devel
    - libegl-devel
    - quazip 1.7.*
    - fmt 12.*
    - icu
    - zlib
    - eigen 5.0.*
    - libsqlite
    - openssl
    - libsodium
    - mpfr
    - nlohmann_json 3.12.*
    - pugixml
    - libgrpc
    - libprotobuf
    - dcmtk 3.7.*
    - libpng
    - libjpeg-turbo
    - libxml2-devel
    - libarchive
    - poppler 26.09.*
    - tesseract 5.5.*
    - libparquet >=24,<26
    - cli11 2.7.*
    - tomlplusplus
  run:
    - libtorch * ${{ torch }}*_mkl*
    - font-ttf-ibm-plex-sans
    - font-ttf-noto-cjk

tests:
  - script:
      - fedclimask demo demo.fcm
      - fedclimask train demo.fcm --steps 4 --json
      - fedclimask share demo.fcm study.zip
      - fedclimask-workbench demo.fcm --page masking --screenshot masking.png

about:
  summary: Learn from clinical notes together, without sharing them
  license: GPL-3.0-only
  license_file: [LICENSE, resources/vocabulary/CREDITS.md]
