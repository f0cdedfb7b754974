package roverlab.store;

/**
 * Steps that have just reached a run's file: those after step {@code after}, up to {@code last}.
 *
 * @param offset where in the file they begin
 * @param lines as in the file; empty if they are too many to pass on
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared; a copy per step would be waste.
public record StepBatch(long after, long last, long offset, byte[] lines) {}
