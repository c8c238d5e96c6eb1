#!/usr/bin/env bash
# Runs the tests of the C# binding under .NET 8, in a game that is loaded as Godot loads one.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/ship/common.sh
source scripts/installing.sh

export DOTNET_ROOT=$toolchains/dotnet/lib/dotnet
[[ -x $DOTNET_ROOT/dotnet ]] || skip "C# under .NET 8" --dotnet
export DOTNET_CLI_HOME=$scratch DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 \
    DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

# build NAME FRAMEWORK KIND MORE_XML FILE...
build() {
    mkdir "$scratch/$1"
    cp "${@:5}" "$scratch/$1"
    cat >"$scratch/$1/$1.csproj" <<PROJECT
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>$2</TargetFramework>
    <OutputType>$3</OutputType>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
  </PropertyGroup>
  $4
</Project>
PROJECT
    quietly "$DOTNET_ROOT/dotnet" build "$scratch/$1" --configuration Release --output "$scratch/$1/out" \
        --source "$scratch" --disable-build-servers
}

# The script, and the line of the project that copies the library, are the manual's own.
sed -n '/^## Godot/,$p' docs/csharp.md >"$scratch/guide"
awk '/^```/ { within = /csharp/; next } within' "$scratch/guide" >"$scratch/Crossing.cs"
grep -q Node3D "$scratch/Crossing.cs" || fail "the manual has no script for Godot"

scripts/build lanesmith_runtime
build Game net8.0 Exe "$(grep -o '<ItemGroup>.*</ItemGroup>' "$scratch/guide")" build/core/liblanesmith.so \
    core/api/csharp/*.cs tests/ship/csharp/{Binding*,GodotStandIns}.cs "$scratch/Crossing.cs"
build Host net8.0 Exe "" tests/ship/csharp/GodotLikeHost.cs
build UnityProfile netstandard2.1 Library "" core/api/csharp/*.cs

spoiling_freed_memory prints "The game ran, and was unloaded." \
    "$DOTNET_ROOT/dotnet" "$scratch/Host/out/Host.dll" "$scratch/Game/out/Game.dll" tests/fixtures

echo "The binding passes under .NET 8, loaded from memory, and compiles for .NET Standard 2.1."
