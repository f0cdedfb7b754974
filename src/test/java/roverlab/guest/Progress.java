package roverlab.guest;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;

/** A class of guest tests takes many minutes, so each result is printed as it comes. */
final class Progress implements TestWatcher {
  @Override
  public void testSuccessful(ExtensionContext test) {
    System.out.println("Passed: " + name(test));
  }

  @Override
  public void testFailed(ExtensionContext test, Throwable cause) {
    System.out.println("Failed: " + name(test) + ": " + cause);
  }

  private static String name(ExtensionContext test) {
    return test.getRequiredTestMethod().getName() + " " + test.getDisplayName();
  }
}
