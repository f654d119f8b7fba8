import type { UserDataOptions } from './options';
import { standaloneUserData } from './render';

/** User data for launch templates that are kept outside `eks.Cluster`. */
export class UserData {
  /**
   * Renders user data as base64, or as an empty string when the node needs none.
   *
   * What cannot be checked at synth is checked by Terraform when it evaluates the result.
   */
  public static render(options: UserDataOptions): string {
    return standaloneUserData(options);
  }

  private constructor() {}
}
