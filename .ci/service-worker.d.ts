/** What `site_config/web/offline.py` puts before the service worker's code. */
declare const RELEASE: {
  name: string;
  staticUrl: string;
  files: string[];
  standIns: Record<string, string>;
  fallback: string;
};
