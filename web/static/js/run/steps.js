/** Reading a step: its levels, and where the robot is part of the way through it. */
/** @import { Pose, Run, Step } from "./records.js" */

/** How many steps the trail behind the robot covers. */
export const TRAIL_STEPS = 80;

const TURN = 2 * Math.PI;

/**
 * @param {Step} step
 * @param {string} sensor
 */
export function levelOf(step, sensor) {
  return (step.levels ?? step.sensors)[sensor] ?? 0;
}

/**
 * The speeds that the step drove at, if the task's actions are wheel speeds.
 * @param {Run} run
 * @param {Step} step
 */
export function wheelsOf({ shape }, step) {
  return step.wheels ?? shape.driving?.wheels[shape.actions.indexOf(step.performed ?? step.action)];
}

/** @param {Step} step */
export function rewardOf({ reward, rewardRate = 0, seconds }) {
  return reward == null ? null : reward + rewardRate * seconds;
}

/**
 * @param {Run} run
 * @param {Step} step
 * @param {Pose | undefined} from where the step began, if that is known
 * @param {number} progress from 0 to 1
 * @returns {Pose | undefined}
 */
export function poseDuring(run, step, from, progress) {
  const to = step.pose;
  if (!from || !to) return to;
  const turned = run.scene.kind === "grid" ? null : turnOf(run, step, to.heading - from.heading);
  return {
    x: from.x + (to.x - from.x) * progress,
    y: from.y + (to.y - from.y) * progress,
    heading: turned === null ? to.heading : from.heading + turned * progress,
  };
}

/**
 * Stored headings wrap around, so the wheels' speed says how many whole turns lie between two.
 * @param {Run} run
 * @param {Step} step
 * @param {number} difference
 */
function turnOf(run, step, difference) {
  const { chassis } = run.task;
  const { left, right } = wheelsOf(run, step) ?? { left: 0, right: 0 };
  const rate = chassis && difference !== 0 ? ((right - left) * chassis.speed) / chassis.track : 0;
  return difference + TURN * Math.round((rate * step.seconds - difference) / TURN);
}
