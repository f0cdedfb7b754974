# shellcheck shell=bash
# Sourced by the scripts that build or test: finds the tools, or says how to get them.

cache=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/roverlab

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# need [PROGRAM_OR_FILE=]PACKAGE...: root on Debian gets what is missing installed; others are told how.
need() {
  local each missing=() apt=(apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300)
  for each; do
    command -v "${each%=*}" >/dev/null || compgen -G "${each%=*}" >/dev/null || missing+=("${each#*=}")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    fail "Some tools are missing. On Debian: sudo apt install ${missing[*]}"
  fi
  echo "Installing ${missing[*]}" >&2
  # A source that these packages do not come from may be out of reach; installing is the real check.
  "${apt[@]}" update >&2 || true
  DEBIAN_FRONTEND=noninteractive "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Sets JAVA_HOME to a JDK 25, whichever JDK is the default.
find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* "$cache/jdk/lib/jvm" "${HOME:-}"/.sdkman/candidates/java/* \
    "${HOME:-}"/.jdks/* /opt/java/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    if [[ -x $home/bin/javac && -r $home/release && $(<"$home/release") == *'JAVA_VERSION="25'* ]]; then
      export JAVA_HOME=$home
      return
    fi
  done
  return 1
}

need_jdk() {
  find_jdk && return
  if command -v micromamba >/dev/null; then
    echo "Installing JDK 25 in $cache/jdk" >&2
    micromamba create -q -y -p "$cache/jdk" -c conda-forge openjdk=25 >&2
  fi
  find_jdk || fail "roverlab needs JDK 25. Install it, or point JAVA_HOME at it:" \
    "  Debian 13, Raspberry Pi OS, Ubuntu:  sudo apt install openjdk-25-jdk-headless" \
    "  macOS:                               brew install openjdk@25" \
    "  with conda:                          conda create -p $cache/jdk -c conda-forge openjdk=25"
}

# conda_env NAME PACKAGE...: installs the packages in $cache/NAME unless they are there.
conda_env() {
  local prefix=$cache/$1
  shift
  [[ -e $prefix/.packages && $(<"$prefix/.packages") == "$*" ]] && return
  command -v micromamba >/dev/null ||
    fail "Installing $* needs micromamba: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  echo "Installing $* in $prefix" >&2
  micromamba create -q -y -p "$prefix" -c conda-forge "$@" >&2
  echo "$*" >"$prefix/.packages"
}

# Sets ROVERLAB_PYTHON to a Python with the learning libraries that the tests and benchmarks use.
need_python() {
  conda_env learning python=3.12 gymnasium stable-baselines3 'pytorch=*=cpu*' websockets scikit-learn pip numba mypy pytest
  export ROVERLAB_PYTHON=$cache/learning/bin/python
}
