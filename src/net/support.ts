/** False in Safari's Lockdown Mode, in WebKitGTK, and wherever WebRTC has been switched off. */
export function canLink(): boolean {
  return typeof RTCPeerConnection === 'function'
}
