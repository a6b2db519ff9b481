// Receives the video of a LiveKit room for Trunnion, and ends when its standard input closes.
// In: one line, {"server", "token"}. Out: for each picture "\x01TRN", a 16-bit width and height, and RGBA bytes.
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const clientMissing = 3;
const longestSide = 4096;

const input = createInterface({ input: process.stdin }).on('close', () => process.exit(0));
const [line] = await once(input, 'line');
const { server, token } = JSON.parse(line);
const { Room, RoomEvent, TrackKind, VideoBufferType, VideoStream } =
    await import('@livekit/rtc-node').catch(() => process.exit(clientMissing));

function fail(error) {
    const cause = String(error.message ?? error).replaceAll(token, '…').split('\n')[0];
    process.stderr.write(`\ntrunnion: ${cause}\n`, () => process.exit(1));
}

function send(frame) {
    if (process.stdout.writableLength > 0 || Math.max(frame.width, frame.height) > longestSide)
        return;
    const header = Buffer.from('\x01TRN\0\0\0\0');
    header.writeUInt16LE(frame.width, 4);
    header.writeUInt16LE(frame.height, 6);
    process.stdout.write(Buffer.concat([header, frame.convert(VideoBufferType.RGBA).data]));
}

// The oldest of these is shown, so the next takes over when a broadcaster leaves.
let tracks = [];

async function follow(track) {
    tracks.push(track);
    for await (const { frame } of new VideoStream(track))
        if (track === tracks[0])
            send(frame);
}

const room = new Room();
room.on(RoomEvent.TrackSubscribed, track => track.kind === TrackKind.KIND_VIDEO && follow(track).catch(fail));
room.on(RoomEvent.TrackUnsubscribed, gone => (tracks = tracks.filter(track => track.sid !== gone.sid)));
room.on(RoomEvent.Disconnected, () => process.exit(0));
await room.connect(server, token, { autoSubscribe: true, dynacast: false }).catch(fail);
