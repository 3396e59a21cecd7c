#Requires -Version 7.4
# Builds Tasuki with MSVC. It has been parsed, and never run.
# It needs a Developer PowerShell for x64, with Python, Git, CMake and Ninja on PATH; `package` also
# needs NSIS, and `test` a WSL distribution with Python.
param([Parameter(Mandatory)][ValidateSet('run', 'test', 'package')][string]$Command)
$ErrorActionPreference = 'Stop'
$PSNativeCommandUseErrorActionPreference = $true
Set-Location $PSScriptRoot

# The same Qt as the build that is made on Linux.
$qtVersion = (Select-String 'Essentials==([\d.]+)' installer/cross/qt-wheels.txt).Matches.Groups[1].Value
$deps = "$PSScriptRoot/build/deps" -replace '\\', '/'
$qt = "$deps/$qtVersion/msvc2022_64"
$ports = "$deps/ports/vcpkg_installed/x64-windows"
$env:CMAKE_PREFIX_PATH = "$qt;$ports;$deps/keychain"
$env:PATH = "$qt/bin;$deps/ship;$env:PATH"

function Install-Dependencies {
    if (Test-Path $deps) { Remove-Item -Recurse -Force $deps }
    python -m venv "$deps/aqt"
    # Its release 3.3.0 does not know where Qt 6.11 is kept.
    & "$deps/aqt/Scripts/pip" install git+https://github.com/miurahr/aqtinstall@9e49c82edc6d946db376dec907cca5b4b486eec5
    & "$deps/aqt/Scripts/aqt" install-qt windows desktop $qtVersion win64_msvc2022_64 -O $deps `
        -m qtwebengine qtwebchannel qtpositioning

    # The tag pins the ports alone. vcpkg itself must be current, since an old one asks MSYS2 for
    # packages that have been deleted.
    git clone https://github.com/microsoft/vcpkg "$deps/vcpkg"
    & "$deps/vcpkg/bootstrap-vcpkg.bat" -disableMetrics
    $manifest = @{
        'builtin-baseline' = git -C "$deps/vcpkg" rev-list -n 1 2026.07.29
        dependencies       = @{ name = 'libzip'; 'default-features' = $false }, 'spdlog', 'tl-expected', 'tomlplusplus'
    }
    New-Item "$deps/ports/vcpkg.json" -Force -Value ($manifest | ConvertTo-Json)
    & "$deps/vcpkg/vcpkg" install --vcpkg-root "$deps/vcpkg" --x-manifest-root "$deps/ports" --triplet x64-windows

    # vcpkg's QtKeychain would build a second Qt.
    git clone --depth 1 --branch 0.15.0 https://github.com/frankosterfeld/qtkeychain "$deps/qtkeychain"
    cmake -S "$deps/qtkeychain" -B "$deps/qtkeychain/build" -G Ninja --install-prefix "$deps/keychain" `
        -DCMAKE_BUILD_TYPE=Release -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TESTING=OFF
    cmake --build "$deps/qtkeychain/build" --target install

    $licenses = New-Item -ItemType Directory "$deps/ship/licenses"
    Copy-Item "$ports/bin/*.dll", "$deps/keychain/bin/*.dll" "$deps/ship"
    Copy-Item "$deps/qtkeychain/COPYING" "$licenses/qtkeychain.txt"
    Get-Item "$ports/share/*/copyright" | ForEach-Object { Copy-Item $_ "$licenses/$($_.Directory.Name).txt" }
    foreach ($name in 'LGPL-3', 'GPL-3') {
        Invoke-WebRequest "https://raw.githubusercontent.com/qt/qtbase/v$qtVersion/LICENSES/$name.0-only.txt" `
            -OutFile "$licenses/$name.txt"
    }
    New-Item "$deps/complete"
}

if (-not (Test-Path "$deps/complete")) { Install-Dependencies }
cmake --preset msvc
switch ($Command) {
    'run' { cmake --build build/msvc --target tasuki; & build/msvc/bin/tasuki.exe --sample }
    'test' { cmake --build build/msvc; ctest --test-dir build/msvc --output-on-failure }
    'package' { cmake --build build/msvc --target installer }
}
