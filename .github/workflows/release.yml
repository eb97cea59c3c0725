# A tag such as v0.2.0 makes a draft release: a wheel and an archive for each system, and the page.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  slow-checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal
      - name: The tag is the version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Allow the user namespaces that confinement needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run thorough

  command:
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          - { system: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.system }}
    env:
      TARGET: ${{ matrix.target }}
      # So that no Visual C++ runtime need be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --strip --out wheels
      - run: .ci/wheel wheels/*.whl
      - name: Pack the command that the wheel holds
        run: |
          name=whodunit-$GITHUB_REF_NAME-$TARGET
          mkdir dist "$name"
          cp wheels/*.whl dist
          cp -R README*.md LICENSE-* docs examples "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            7z e -o"$name" wheels/*.whl '*/scripts/whodunit.exe'
            7z a "dist/$name.zip" "$name"
          else
            unzip -j wheels/*.whl '*/scripts/whodunit' -d "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
          "$name/whodunit" --version
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal
      - run: web/build whodunit-page
      - run: mkdir dist && zip -r "dist/whodunit-$GITHUB_REF_NAME-page.zip" whodunit-page
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist

  draft:
    needs: [tests, slow-checks, command, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: cd dist && sha256sum whodunit* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
