# Builds every package on each system. A tag such as v1.2.0 also makes a draft release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dist:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In an older Ubuntu than the runner's, so that its builds run on glibc 2.35.
          - { name: linux, os: ubuntu-24.04, container: "buildpack-deps:jammy" }
          - { name: windows, os: windows-2025 }
          - { name: macos-arm, os: macos-26 }
          - { name: macos-intel, os: macos-26-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  # Servers and clusters run older systems than desktops do.
  manylinux:
    needs: dist
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: dist-linux
          path: built
      - name: Take the notices of the libraries from the plain wheel
        run: unzip built/*.whl 'sonmat/licences/*' -d bindings/python/python
      - uses: PyO3/maturin-action@v1
        with:
          manylinux: "2_28"
          args: --release --strip --manifest-path bindings/python/Cargo.toml --out wheels
      - uses: actions/upload-artifact@v7
        with:
          name: manylinux
          path: wheels/*.whl
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: aarch64-linux-android
      - run: cargo install --locked cargo-ndk
      - name: Build the library, and check that it is aligned for pages of 16 KB
        run: |
          cargo ndk --target arm64-v8a build --locked --release --package sonmat-c
          plugins=bindings/unity/package/Plugins/android-aarch64
          install -D target/aarch64-linux-android/release/libsonmat_c.so "$plugins/libsonmat_c.so"
          test "$(readelf --segments --wide "$plugins/libsonmat_c.so" | awk '$1 == "LOAD" { print $NF }' | sort -u)" = 0x4000
          cargo xtask bindings
          tar -czf com.sonmat.engine-android.tgz -C bindings/unity package/Plugins
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: com.sonmat.engine-android.tgz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [dist, manylinux, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: artifacts
      - name: Gather the packages
        run: |
          mkdir release unity
          rm artifacts/dist-linux/*.whl
          for file in artifacts/dist-*/* artifacts/manylinux/*; do cp "$file" release; done
          # Each system's Unity package has its own plugin, and a team needs them all.
          for package in artifacts/android/*.tgz artifacts/dist-*/com.sonmat.engine-*.tgz; do tar -xzf "$package" -C unity; done
          tar -czf "release/$(basename "$package")" -C unity package
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
