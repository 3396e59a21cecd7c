#!/usr/bin/env bash
# Runs its arguments in the clone, as one Weights & Biases run however often it is resumed.
set -euo pipefail
id=$TASUKI_ROOT/wandb-run-id.txt
[[ -n ${TASUKI_RESUME_FROM:-} && -s $id ]] || echo "$TASUKI_ATTEMPT" >"$id"
WANDB_RUN_ID=$(<"$id")
export WANDB_RUN_ID WANDB_RESUME=allow WANDB_DIR=$TASUKI_SCRATCH
cd "$TASUKI_SCRATCH/code"
exec "$@"
