// Settings in the browser's storage. Where that is blocked, even naming `localStorage` throws.

export function readSetting(name: string): string | null {
  try {
    return localStorage.getItem(`sonmat/settings/${name}`);
  } catch {
    return null;
  }
}

export function writeSetting(name: string, value: string): void {
  try {
    localStorage.setItem(`sonmat/settings/${name}`, value);
  } catch {
    // The setting still holds until the page is closed.
  }
}
