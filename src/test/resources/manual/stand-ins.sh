# shellcheck shell=bash
# What the manual's commands mean in ManualTest, which defines run_roverlab and the benchmarks' parts.
# Bash lets a function's name be a path.
set -euo pipefail

# A server is started on a free loopback port, and ended once it serves.
./roverlab() {
  if [[ ${1:-serve} != serve ]]; then
    (run_roverlab "$@")
    return
  fi
  local words=("${@:2}") line
  coproc server { run_roverlab serve "${words[@]/0.0.0.0/127.0.0.1}" --port 0 --data served; }
  # shellcheck disable=SC2154 # coproc sets it.
  local pid=$server_PID
  while read -r line; do [[ $line != *http://* ]] || break; done <&"${server[0]}"
  kill "$pid"
  wait "$pid" || true
  [[ $line == *http://* ]]
}

python() { PYTHONPATH=site "$ROVERLAB_PYTHON" "$@"; }
pip() { python -m pip "$@" --isolated --no-index --no-deps --no-build-isolation --no-cache-dir --target site; }
sudo() { "$@"; }

# The rest would take minutes, or run this test again.
check() {
  local script=$CHECKOUT/$1 known=" $2 " word
  [[ -x $script ]]
  for word in "${@:3}"; do
    [[ $known == *" $word "* ]] || { echo "$1 does not take $word" >&2 && false; }
  done
}
./run-tests() { check run-tests "--format $TESTS" "$@"; }
deploy/build-package() { check deploy/build-package "" "$@"; }
deploy/guest/run-tests() { check deploy/guest/run-tests "" "$@"; }
src/bench/run() { check src/bench/run "$BENCHMARKS" "$@"; }
src/bench/compare() { check src/bench/compare "$COMPARISONS" "$@"; }
