package roverlab.store;

/** A run that another process of this lab writes, as this one knows it. */
public final class Mirror {
  /** Renames the run in the process that writes it. */
  public interface Describer {
    void describe(String name, String note);
  }

  private final LiveSteps steps = new LiveSteps();
  private final Describer describer;
  private volatile RunRecord record;

  Mirror(RunRecord started, Describer describer) {
    this.record = started;
    this.describer = describer;
  }

  public RunRecord record() {
    return record;
  }

  public LiveSteps steps() {
    return steps;
  }

  synchronized RunRecord describe(String name, String note) {
    describer.describe(name, note);
    record = record.described(name, note);
    return record;
  }
}
