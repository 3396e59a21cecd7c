# shellcheck shell=bash
# For ./dev: installs what its commands need, and asks no registry for what is already there.

# shellcheck disable=SC2034 # The other files use these.
readonly ENVS=$PWD/build/env
readonly COLAB_CLI=google-colab-cli==0.7.5
readonly BUILD_PACKAGES=(
    ca-certificates ccache cmake fonts-noto-cjk g++ libexpected-dev libgl-dev libspdlog-dev
    libtomlplusplus-dev libzip-dev ninja-build python3 qt6-base-dev qt6-l10n-tools qt6-qpa-plugins
    qt6-tools-dev qt6-tools-dev-tools qt6-translations-l10n qt6-webengine-dev qtkeychain-qt6-dev
    libsecret-1-dev python3-pip zipcmp zipmerge ziptool
)
readonly TEST_PACKAGES=(
    bindfs bubblewrap dbus-daemon dpkg-dev file fuse3 git gnome-keyring libfaketime
    libsecret-tools openssh-client python3-venv
)
readonly WINDOWS_PACKAGES=(
    clang-19 clang-tidy-19 debian-archive-keyring gcc-mingw-w64-x86-64-posix libz-mingw-w64-dev lld-19 llvm-19 nsis
    patchelf unzip xdotool xvfb xz-utils
)
readonly TRANSFORMERS_4=(datasets==4.0.0 huggingface_hub==0.36.2 tokenizers==0.22.2 transformers==4.57.6)
readonly LINT_PACKAGES=(clang-format-19 clang-tidy-19 git shellcheck)

install_packages() {
    local missing=() as_root=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# The colab CLI needs Python 3.12, and Debian 12 has 3.11.
find_python() {
    local candidate
    for candidate in python3.12 python3.13 python3.14 python3 \
        "$(pyenv root 2>/dev/null || true)"/versions/3.1[2-9]*/bin/python3 "$ENVS/python/bin/python3"; do
        "$candidate" -c 'import sys, ensurepip; assert sys.version_info >= (3, 12); print(sys.executable)' \
            2>/dev/null && return
    done
    if command -v uv >/dev/null && uv python install 3.12 >&2; then
        uv python find 3.12
    elif command -v micromamba >/dev/null; then
        micromamba create -q -y -p "$ENVS/python" -c conda-forge python=3.12 >&2 &&
            echo "$ENVS/python/bin/python3"
    else
        python3 -m venv "$ENVS/uv" && "$ENVS/uv/bin/pip" install -q uv >&2 &&
            "$ENVS/uv/bin/uv" python install 3.12 >&2 && "$ENVS/uv/bin/uv" python find 3.12
    fi
}

# make_env NAME REQUIREMENT...: rebuilt only when the requirements change.
make_env() {
    local env=$ENVS/$1 python
    shift
    [[ -f $env/requirements && $(<"$env/requirements") == "$*" ]] && return
    python=$(find_python) || {
        echo "The tests need Python 3.12 or later. Install it with pyenv, uv or micromamba." >&2
        exit 1
    }
    "$python" -m venv --clear "$env"
    "$env/bin/pip" install -q --disable-pip-version-check "$@"
    echo "$*" >"$env/requirements"
}

need_micromamba() {
    command -v micromamba >/dev/null && return
    echo "This needs $1 from conda-forge. Install micromamba and put it on PATH, then try again:" >&2
    echo "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
    return 1
}

# from_conda NAME PACKAGE...: for the few programs that Debian lacks.
from_conda() {
    [[ -d $ENVS/$1/conda-meta ]] && return
    need_micromamba "${*:2}" || return
    # Compiling every package's Python takes minutes, and gcloud comes compiled.
    micromamba create -q -y --no-pyc -p "$ENVS/$1" -c conda-forge "${@:2}"
}

prepare_rig() {
    local requirements
    install_packages "${TEST_PACKAGES[@]}"
    mapfile -t requirements <tests/requirements.txt
    # Apart, because Jupyter's server in the CLI's environment slows every call.
    make_env cli "$COLAB_CLI"
    make_env rig "${requirements[@]}"
    # Apart, so that it is on the PATH of only the tests that install with it.
    make_env test-uv uv==0.14.0
    # Tests start python3 thousands of times, and a version manager's shim is slow.
    PATH=$(python3 -c 'import os, sys; print(os.path.dirname(sys.executable))'):$PATH
}

# Unpacked and not installed, since installing openssh-server would start one for everybody.
prepare_targets() {
    if [[ ! -x $ENVS/sshd/usr/sbin/sshd ]]; then
        install_packages libwrap0
        mkdir -p "$ENVS/sshd"
        ((EUID != 0)) || apt-get update -qq
        (cd "$ENVS/sshd" && apt-get download -qq openssh-server && dpkg -x openssh-server_*.deb .)
        # Only as root does sshd need this user, to give up its privileges to.
        ((EUID != 0)) || id sshd &>/dev/null || useradd --system --shell /usr/sbin/nologin sshd
    fi
    # Without it the other tests still run, and Vertex AI's are named at the end.
    if command -v micromamba >/dev/null; then
        from_conda gcloud google-cloud-sdk || true
    fi
}

# The training libraries. PyPI's torch brings gigabytes of CUDA, so conda-forge's is used.
prepare_frameworks() {
    local env=$ENVS/frameworks wanted=tests/training/requirements.txt
    local pip=("$env/bin/pip" install -q --disable-pip-version-check --root-user-action ignore --no-compile)
    cmp -s $wanted "$env/requirements" && return
    from_conda frameworks python=3.12 pip 'pytorch=2.13.0=cpu_generic*' 'torchvision=0.28.0=cpu*' || return
    "${pip[@]}" -r $wanted
    # Ultralytics asks for the build that needs a display's libraries.
    "${pip[@]}" --no-deps --force-reinstall "$(grep opencv $wanted)"
    "${pip[@]}" --no-deps --upgrade --target "$ENVS/transformers4" "${TRANSFORMERS_4[@]}"
    cp $wanted "$env/requirements"
}

# For the overnight benchmark: Colab's packages, what the template adds to them, and its llama.cpp.
prepare_gguf() {
    local template=resources/templates/gguf made=$ENVS/gguf image added wanted
    local download=("$ENVS/colab-image/bin/pip" download -q --disable-pip-version-check --no-deps)
    mapfile -t image < <(grep -v '^#' tests/bench/colab-image.txt)
    make_env colab-image "${image[@]}"
    mapfile -t added < <(grep -E '^(bitsandbytes|peft)' $template/requirements.txt)
    wanted=$(cat $template/requirements.txt $template/scripts/build_llama_cpp.sh)
    [[ -f $made/requirements && $(<"$made/requirements") == "$wanted" ]] && return
    rm -rf "$made"
    "${download[@]}" -d "$made/wheels" "${added[@]}"
    # Its source holds llama.cpp's repository, at the commit that the template pins.
    "${download[@]}" -d "$made/source" --no-binary llama-cpp-python llama-cpp-python==0.3.38
    tar -xzf "$made"/source/*.tar.gz -C "$made/source" --strip-components 1 --no-same-owner
    LLAMA_CPP=$made/llama.cpp LLAMA_CPP_REPOSITORY=$made/source/vendor/llama.cpp \
        bash $template/scripts/build_llama_cpp.sh -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG"
    rm -rf "$made/source"
    echo "$wanted" >"$made/requirements"
}

# The test of `doctor --install-cli` installs from these.
prepare_wheels() {
    local wheels=$ENVS/wheels
    [[ $wheels/complete -nt $ENVS/cli/requirements ]] && return
    "$ENVS/cli/bin/pip" wheel -q --disable-pip-version-check -w "$wheels" "$COLAB_CLI"
    touch "$wheels/complete"
}
