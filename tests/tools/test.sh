# shellcheck shell=bash
# For ./dev: the commands that run tests.

# run_ctest PRESET ARGUMENT...
run_ctest() {
    env --chdir=tests/rig "$ENVS/rig/bin/python" -B -m preload \
        "${TASUKI_TEST_CLI_ENV:-$ENVS/cli}" env --chdir="$PWD" ctest --preset "$@"
}

run_tests() {
    local status=0 not_run=$PWD/build/tests-not-run.txt
    build_with_rig
    prepare_targets
    prepare_wheels
    # As with gcloud, the tests that need them are named at the end.
    if command -v micromamba >/dev/null; then
        prepare_frameworks
    fi
    : >"$not_run"
    TASUKI_TESTS_NOT_RUN=$not_run run_ctest dev "$@" || status=$?
    [[ -s $not_run ]] || return $status
    printf '\nThese tests could not be run:\n'
    sort "$not_run" | sed 's/^/  /'
    [[ -n ${CI:-} ]] || return $status
    echo "In CI, that is a failure." >&2
    return 1
}

test_newest_cli() {
    local newest
    prepare_rig
    newest=$("$ENVS/cli/bin/pip" install -q --disable-pip-version-check --dry-run --upgrade --no-deps \
        --report - google-colab-cli |
        python3 -c 'import json, sys; print(*(p["metadata"]["version"] for p in json.load(sys.stdin)["install"]))')
    if [[ -z $newest ]]; then
        echo "The colab CLI that ./dev test uses is the newest release."
        return
    fi
    echo "Testing the main job with colab CLI $newest."
    build dev tasuki-cli
    make_env cli-newest "google-colab-cli==$newest"
    TASUKI_TEST_CLI_ENV=$ENVS/cli-newest run_ctest dev -R 'e2e.colab$'
}

quick() {
    local since=${1:-HEAD}
    install_packages "${LINT_PACKAGES[@]}"
    git rev-parse --quiet --verify "$since^{commit}" >/dev/null || {
        echo "$since is not a git revision." >&2
        exit 2
    }
    build dev unit_tests tasuki-cli
    prepare_rig
    run_ctest dev -L '^(unit|runner)$'
    lint_changed "$since"
}

sanitize() {
    build sanitizers unit_tests gui_tests
    prepare_rig
    run_ctest sanitizers "$@"
}
