#!/usr/bin/env bash
# Builds llama.cpp for the CPU, and puts what the later stages use in $LLAMA_CPP.
# Arguments go to CMake. Quantising does not use a GPU, and a CUDA build takes far longer.
set -euo pipefail

# Pinned, so that every VM of a run has the same one. A newer model may need a newer commit.
commit=f5e6915c28f10330885fcb9243a93ae98d3115ab
repository=${LLAMA_CPP_REPOSITORY:-https://github.com/ggml-org/llama.cpp}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
git init -q
git fetch -q --depth 1 "$repository" "$commit"
git checkout -q FETCH_HEAD

# Not for this processor alone, since the next VM unpacks the result and may have another.
cmake -B build -DCMAKE_BUILD_TYPE=Release -DGGML_NATIVE=OFF -DBUILD_SHARED_LIBS=OFF \
    -DLLAMA_OPENSSL=OFF -DLLAMA_BUILD_TESTS=OFF -DLLAMA_BUILD_EXAMPLES=OFF \
    -DLLAMA_BUILD_SERVER=OFF -DLLAMA_BUILD_APP=OFF "$@"
cmake --build build --parallel "$(nproc)" --target llama-quantize llama-completion

mkdir -p "$LLAMA_CPP"
cp build/bin/llama-quantize build/bin/llama-completion "$LLAMA_CPP"
cp -r --parents convert_hf_to_gguf.py conversion gguf-py/gguf models/templates \
    models/ggml-vocab-{gpt-neox,llama-spm}.gguf "$LLAMA_CPP"
