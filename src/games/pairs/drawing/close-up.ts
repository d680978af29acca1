import type { Artwork, Rect } from '../../../terminal/grid.js';
import { CLEAR } from '../../../terminal/pictures/clarity.js';
import { CELL_ASPECT } from '../../../terminal/ways/blocks.js';
import { centred, grown, type Canvas } from '../../../terminal/widgets/canvas.js';
import { PAPER, SAND } from '../../../terminal/widgets/palette.js';
import { drawTitle, TITLE_ROWS } from '../../../terminal/widgets/sprites.js';
import type { Picture } from '../rules/pictures.js';
import { faceKey, faceOf, paintFace, type Face } from './face.js';
import { cardArtwork } from './image-card.js';

const MARGIN = 0.06;

function bareArtwork(face: Face): Artwork {
  const margin = face.source?.opaque ? 0 : MARGIN;
  return {
    key: `close-up ${faceKey(face, CLEAR)}`,
    paint(size) {
      const [across, down] = [Math.round(margin * size.width), Math.round(margin * size.height)];
      return paintFace(face, size, grown({ x: 0, y: 0, ...size }, -across, -down), CLEAR);
    },
  };
}

/** A picture by itself on a sheet of paper, clear and as large as fits. With none, a question mark. */
export function drawCloseUp(canvas: Canvas, area: Rect, picture: Picture | undefined): void {
  const middle = centred(area, { width: area.width, height: TITLE_ROWS });
  if (!picture) return drawTitle(canvas, middle, '?', 1, [SAND]);
  const { cell } = canvas.pictures;
  const face = canvas.coloured ? faceOf(picture, cell !== undefined) : undefined;
  if (!face?.source) return canvas.grid.centre(middle.y + 2, picture.emoji, {}, area);

  const aspect = cell ? cell.height / cell.width : CELL_ASPECT;
  const width = Math.min(area.width, Math.round(area.height * aspect));
  const rect = centred(area, { width, height: Math.min(area.height, Math.round(width / aspect)) });
  const hasCorners = face.source.opaque || face.paper !== PAPER;
  canvas.drawArtworkSoon(rect, cell && hasCorners ? cardArtwork(face, PAPER) : bareArtwork(face));
}
