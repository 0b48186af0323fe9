export const MARK_IT = 'say why with a comment: "# salt-patch: REFERENCE fixed-in RELEASE"';
