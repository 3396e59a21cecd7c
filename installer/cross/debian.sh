# shellcheck shell=bash
# Downloads from other Debian releases than the installed one, which stays untouched. Set WORK first.

# debian SUITE APT-GET-ARGUMENT...: apt sees nothing as installed, and writes only under WORK.
debian() {
    local suite=$1 state=$WORK/apt-$1 mirror
    shift
    local options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o "Dir::State::status=$state/status"
        -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none)
    if [[ ! -d $state ]]; then
        # shellcheck disable=SC2016 # apt expands it.
        mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
        mkdir -p "$state/lists/partial" "$state/archives/partial"
        touch "$state/status"
        printf "%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main\n" \
            deb deb-src >"$state/sources.list"
        apt-get "${options[@]}" update
    fi
    apt-get "${options[@]}" "$@"
}

# unpack_packages FOLDER DEB...
unpack_packages() {
    local package
    for package in "${@:2}"; do
        dpkg-deb -x "$package" "$1"
    done
}
