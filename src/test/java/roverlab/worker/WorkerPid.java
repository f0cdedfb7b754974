package roverlab.worker;

public record WorkerPid() implements Job<Long> {
  @Override
  public Long run(Work work) {
    return ProcessHandle.current().pid();
  }
}
