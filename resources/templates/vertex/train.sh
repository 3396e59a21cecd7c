#!/usr/bin/env bash
# Runs its arguments in the clone, as one Weights & Biases run however often it is resumed.
set -euo pipefail
id=$TASUKI_ROOT/wandb-run-id.txt
saves=$(find "$TASUKI_ROOT/.tasuki/trainings/$TASUKI_STAGE" -name '*.json' 2>/dev/null || true)
[[ -n ${TASUKI_RESUME_FROM:-}$saves && -s $id ]] || echo "$TASUKI_ATTEMPT" >"$id"
WANDB_RUN_ID=$(<"$id")
export WANDB_RUN_ID WANDB_RESUME=allow WANDB_DIR=$TASUKI_SCRATCH
cd "$TASUKI_SCRATCH/code"
exec "$@"
