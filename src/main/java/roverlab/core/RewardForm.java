package roverlab.core;

/** How wall avoidance charges a learner for X2 reversed motors over τ seconds. */
public enum RewardForm {
  /** −X2 a step. */
  PER_STEP,
  /** −2·X2/τ in the reward: what the paper's authors ran. */
  PRINTED,
  /** −2·X2/τ as a rate: what they say it should be. */
  STRICT,
  /** −2·X2·τ in the reward. */
  PER_SECOND
}
