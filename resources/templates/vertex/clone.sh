#!/usr/bin/env bash
# Onto the machine's own disk: git is slow on a bucket.
set -euo pipefail
code=$TASUKI_SCRATCH/code
rm -rf "$code"
git clone --branch "$BRANCH" -- "$REPOSITORY" "$code"

# After a pre-emption the branch may have moved, and a checkpoint belongs to the code that made it.
# Delete this file from the root to take the branch's newest commit.
pin=$TASUKI_ROOT/commit-${BRANCH//\//-}.txt
[[ -s $pin ]] || git -C "$code" rev-parse HEAD >"$pin"
git -C "$code" -c advice.detachedHead=false checkout "$(<"$pin")"

if [[ -f $code/requirements.txt ]]; then
    pip install -r "$code/requirements.txt" wandb
fi
