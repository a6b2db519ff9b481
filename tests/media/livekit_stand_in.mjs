// A LiveKit server's least: it admits the token "let-me-in", and sends one VP8 track of blue. It prints its port.
// Run it where ws, werift and @livekit/protocol are installed, in a network namespace that has a second interface.
import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { SignalRequest, SignalResponse, TrackSource, TrackType } from '@livekit/protocol';
import { MediaStreamTrack, RTCPeerConnection } from 'werift';
import { WebSocketServer } from 'ws';

async function udp(onMessage) {
    const socket = createSocket('udp4').on('message', onMessage).bind(0, '127.0.0.1');
    await once(socket, 'listening');
    return socket;
}

// werift turns to a public STUN host unless it is given one. This answers with the sender's address (RFC 8489).
const stun = await udp((request, { address, port }) => {
    const mapped = Buffer.from([0, 0x20, 0, 8, 0, 1, (port >> 8) ^ 0x21, (port & 255) ^ 0x12,
                                ...address.split('.').map((byte, k) => byte ^ request[4 + k])]);
    stun.send(Buffer.concat([Buffer.from([1, 1, 0, mapped.length]), request.subarray(4, 20), mapped]), port, address);
});
const iceServers = [`stun:127.0.0.1:${stun.address().port}`];

const track = new MediaStreamTrack({ kind: 'video' });
const rtp = await udp(packet => track.writeRtp(packet));
const camera = spawn('ffmpeg', ['-re', '-f', 'lavfi', '-i', 'color=blue:320x180:10:d=300', '-c:v', 'libvpx', '-g', '5',
                                '-deadline', 'realtime', '-f', 'rtp', '-rtpflags', 'skip_rtcp',
                                `rtp://127.0.0.1:${rtp.address().port}`], { stdio: 'ignore' });
process.on('exit', () => camera.kill());
process.stdin.on('end', () => process.exit(0)).resume();

async function admit(socket) {
    const send = (kind, value) => socket.send(new SignalResponse({ message: { case: kind, value } }).toBinary());
    const peer = new RTCPeerConnection({ iceServers: iceServers.map(urls => ({ urls })) });
    socket.on('message', async bytes => {
        const { case: kind, value } = SignalRequest.fromBinary(bytes).message;
        if (kind === 'answer')
            await peer.setRemoteDescription({ type: 'answer', sdp: value.sdp });
        else if (kind === 'trickle' && value.target === 1)
            await peer.addIceCandidate(JSON.parse(value.candidateInit));
        else if (kind === 'pingReq')
            send('pongResp', { lastPingTimestamp: value.timestamp });
    });
    const tracks = [{ sid: 'TR_1', type: TrackType.VIDEO, source: TrackSource.CAMERA, mimeType: 'video/VP8' }];
    send('join', {
        room: { sid: 'RM_1', name: 'Gas Station' }, participant: { sid: 'PA_1', identity: 'viewer' },
        otherParticipants: [{ sid: 'PA_2', identity: 'camera', state: 2, tracks }],
        iceServers: [{ urls: iceServers }], subscriberPrimary: true, pingInterval: 5, pingTimeout: 60,
    });
    peer.addTransceiver(track, { direction: 'sendonly' });
    await peer.setLocalDescription(await peer.createOffer());
    const sdp = peer.localDescription.sdp.replace(/a=(ssrc:\d+ )?msid:.*\r\n/g, '')
                    .replace('a=sendonly', 'a=sendonly\r\na=msid:PA_2|TR_1 TR_1');
    send('offer', { type: 'offer', sdp });
}

const isKnown = request => `${request.url} ${request.headers.authorization}`.includes('let-me-in');
const sockets = new WebSocketServer({ noServer: true });
const server = createServer((request, response) => response.writeHead(isKnown(request) ? 404 : 401).end());
server.on('upgrade', (request, socket, head) => {
    if (!isKnown(request))
        socket.end('HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\n\r\n');
    else if (request.url.startsWith('/rtc/v1'))
        socket.end('HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n');
    else
        sockets.handleUpgrade(request, socket, head, admit);
});
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
