// Half-hour Q-learning runs of the default wall-avoidance model, in 50 ms ticks: the loop of
// numba_sweep.py, tuned. The heading is a unit vector, so no tick needs trigonometry; the
// generator is inline; beams are cast only near a wall, and without dividing.
//
// Usage: sweep RUNS. Prints each run's score per minute, and last the mean total score.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MINUTES = 30, STEPS_PER_MINUTE = 120, TICKS_PER_STEP = 10, ACTIONS = 4 };
static const double TICK = 0.05, SIDE = 1.5, RADIUS = 0.08, TRACK = 0.13, SPEED = 0.2;
static const double SLIP = 0.05, REACH = 0.08 + 0.15, MISS = 0.2;
static const double BEAM_COS = 0.8660254037844387, BEAM_SIN = 0.5;
static const double BLIND_COS = 0.3420201433256688;
static const double ALPHA = 0.1, GAMMA = 0.95, EPSILON = 0.1;
static const int LEFT[ACTIONS] = {1, -1, -1, 1}, RIGHT[ACTIONS] = {1, -1, 1, -1};
static const int REVERSED[ACTIONS] = {0, 2, 1, 1};

static inline double uniform(uint64_t *state) {
  uint64_t z = *state += 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return (int64_t)((z ^ z >> 31) >> 11) * 0x1p-53;
}

static inline int sees(double x, double y, double dx, double dy) {
  double gap_x = dx > 0 ? SIDE - x : x, gap_y = dy > 0 ? SIDE - y : y;
  int x_first = gap_x * fabs(dy) < gap_y * fabs(dx);
  double gap = x_first ? gap_x : gap_y, cosine = fabs(x_first ? dx : dy);
  return (gap < REACH * cosine) & (cosine >= BLIND_COS);
}

static inline int observe(double x, double y, double c, double s, uint64_t *rng) {
  if (fabs(x - SIDE / 2) < SIDE / 2 - REACH && fabs(y - SIDE / 2) < SIDE / 2 - REACH) {
    return 0;
  }
  int left = sees(x, y, c * BEAM_COS - s * BEAM_SIN, s * BEAM_COS + c * BEAM_SIN);
  int right = sees(x, y, c * BEAM_COS + s * BEAM_SIN, s * BEAM_COS - c * BEAM_SIN);
  left &= uniform(rng) >= MISS;
  right &= uniform(rng) >= MISS;
  return left + 2 * right;
}

static inline double best_of(const double *values) {
  return fmax(fmax(values[0], values[1]), fmax(values[2], values[3]));
}

static inline int choose(const double *values, uint64_t *rng) {
  if (uniform(rng) < EPSILON) {
    return (int)(uniform(rng) * ACTIONS);
  }
  double best = best_of(values);
  int tied[ACTIONS], ties = 0;
  for (int action = 0; action < ACTIONS; action++) {
    tied[ties] = action;
    ties += values[action] == best;
  }
  return tied[ties > 1 ? (int)(uniform(rng) * ties) : 0];
}

static void run(uint64_t rng, int *curve) {
  double q[4][ACTIONS] = {{0}};
  double x = RADIUS + uniform(&rng) * (SIDE - 2 * RADIUS);
  double y = RADIUS + uniform(&rng) * (SIDE - 2 * RADIUS);
  double heading = uniform(&rng) * 2 * M_PI, c = cos(heading), s = sin(heading);
  int seen = observe(x, y, c, s, &rng);
  for (int minute = 0; minute < MINUTES; minute++) {
    int score = 0;
    for (int step = 0; step < STEPS_PER_MINUTE; step++) {
      int action = choose(q[seen], &rng), contact = 0;
      double left = LEFT[action] * SPEED * (1 + SLIP * (2 * uniform(&rng) - 1));
      double right = RIGHT[action] * SPEED * (1 + SLIP * (2 * uniform(&rng) - 1));
      double metres = LEFT[action] == RIGHT[action] ? (left + right) / 2 * TICK : 0;
      // A tick turns by at most 0.17 rad, where these series hold to 1e-9.
      double turn = (right - left) / TRACK * TICK, squared = turn * turn;
      double turn_sin = turn * (1 + squared * (-1. / 6 + squared / 120));
      double turn_cos = 1 + squared * (-0.5 + squared * (1. / 24 - squared / 720));
      for (int tick = 0; tick < TICKS_PER_STEP; tick++) {
        double to_x = x + metres * c, to_y = y + metres * s;
        if (fmax(fabs(to_x - SIDE / 2), fabs(to_y - SIDE / 2)) > SIDE / 2 - RADIUS) {
          contact = 1;
          break;
        }
        double turned = c * turn_cos - s * turn_sin;
        s = s * turn_cos + c * turn_sin;
        c = turned;
        x = to_x;
        y = to_y;
      }
      int reward = -20 * contact - REVERSED[action], next = observe(x, y, c, s, &rng);
      q[seen][action] += ALPHA * (reward + GAMMA * best_of(q[next]) - q[seen][action]);
      seen = next;
      score += reward;
    }
    curve[minute] = score;
  }
}

int main(int argc, char **argv) {
  int runs = argc == 2 ? atoi(argv[1]) : 0;
  if (runs < 1) {
    fputs("Usage: sweep RUNS\n", stderr);
    return 2;
  }
  double sum = 0;
  for (int seed = 1; seed <= runs; seed++) {
    int curve[MINUTES];
    run(seed, curve);
    for (int minute = 0; minute < MINUTES; minute++) {
      printf("%d%c", curve[minute], minute + 1 < MINUTES ? ',' : '\n');
      sum += curve[minute];
    }
  }
  printf("%f\n", sum / runs);
  return 0;
}
