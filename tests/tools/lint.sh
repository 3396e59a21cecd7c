# shellcheck shell=bash
# For ./dev: the formatters and linters, over every source or only those that changed.

readonly CPP_FILES=('*.c' '*.cpp' '*.h')
readonly PYTHON_FILES=('*.py' tests/rig/wsl.exe)
readonly SHELL_FILES=(
    '*.sh' dev .ci/run installer/cross/prepare tests/rig/wine/install tests/rig/with-keyring
    tests/rig/vm_image/bin tests/rig/server
)
# mypy takes each as a whole.
readonly PYTHON_PROGRAMS=(
    "resources/runner resources/templates/field-check resources/host resources/handoff installer/cross"
    resources/templates/sample
    resources/templates/lora
    resources/templates/gguf
)

# What a release stored must stay as it was. Not a pathspec: beside a deeper folder's
# pattern, git 2.39 takes that exclusion to cover every file.
without_releases() { sed '\|^tests/release/data/|d'; }

sources() { git ls-files --cached --others --exclude-standard -- "$@" | without_releases; }

# changed REVISION PATTERN...
changed() {
    git diff --name-only --diff-filter=d "$1" -- "${@:2}" | without_releases
    git ls-files --others --exclude-standard -- "${@:2}" | without_releases
}

# lint_listed COMMAND...: the quick checks, of the files that COMMAND lists for each language.
lint_listed() {
    local program folders
    "$@" "${CPP_FILES[@]}" | xargs -r clang-format-19 --dry-run -Werror
    "$@" "${SHELL_FILES[@]}" | xargs -r shellcheck -x
    "$@" "${PYTHON_FILES[@]}" | xargs -r "$ENVS/rig/bin/ruff" check
    "$@" "${PYTHON_FILES[@]}" | xargs -r "$ENVS/rig/bin/ruff" format --check
    for program in "${PYTHON_PROGRAMS[@]}"; do
        read -ra folders <<<"$program"
        [[ -z $("$@" "${folders[@]/%//*.py}") ]] || "$ENVS/rig/bin/mypy" "${folders[@]}"
    done
}

lint_windows_scripts() {
    from_conda windows-lint actionlint powershell
    "$ENVS/windows-lint/bin/actionlint"
    # shellcheck disable=SC2016 # These are PowerShell's variables.
    DOTNET_ROOT=$ENVS/windows-lint/lib/dotnet POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off \
        "$ENVS/windows-lint/bin/pwsh" -NoProfile -Command '$faults = $null
        $null = [Management.Automation.Language.Parser]::ParseFile("$PWD/dev.ps1", [ref]$null, [ref]$faults)
        $faults; exit $faults.Count'
}

lint() {
    install_packages "${LINT_PACKAGES[@]}"
    build_with_rig
    lint_listed sources
    lint_windows_scripts
    python3 tests/tidy.py
    run-clang-tidy-19 -quiet -p build/tidy
}

# lint_changed REVISION
lint_changed() {
    local files
    lint_listed changed "$1"
    # The rest is Windows' alone, and ./dev windows checks it.
    files=$(changed "$1" "${CPP_FILES[@]}" ':!installer' ':!tests/rig' ':!tests/windows')
    [[ -n $files ]] || return 0
    build debug autogen
    xargs -n 1 -P "$(nproc)" clang-tidy-19 -quiet -p build/debug <<<"$files"
}

format() {
    install_packages "${LINT_PACKAGES[@]}"
    prepare_rig
    sources "${CPP_FILES[@]}" | xargs clang-format-19 -i
    "$ENVS/rig/bin/ruff" check -q --select I --fix
    "$ENVS/rig/bin/ruff" format -q
}
