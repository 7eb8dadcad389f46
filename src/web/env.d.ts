interface ImportMetaEnv {
  /** The package's version and a hash of its sources, such as `0.1.0+3f9c2a1`. */
  readonly PAYDATA_RELEASE: string;
}
