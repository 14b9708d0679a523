import { Utility } from './Utility.js';

const SwimSim = {
  fillTank(tank, water) {
    tank.map(r => r.fill(water));
  },
  renderTank(tank) {
    tank.map(r => console.log(r.join('')));
  },
  generateRandomPositions(n, w, h) {
    return new Array(n).fill(0).map(() => [Utility.randomInt(w), Utility.randomInt(h)]);
  },
  placeObjectInTank(str, tank, x, y) {
    [...str].map((ch, i) => {
      let at = x - str.length + i + 1;
      tank[y][at < 0 ? at + tank[y].length : at] = ch;
    });
  },
  moveAllObjects(list, dx, dy, w, h) {
    for (let i = 0; i < list.length; i++) {
      list[i] = [(list[i][0] + dx + w) % w, (list[i][1] + dy + h) % h];
    }
  },
  main() {
    const tank = new Array(8).fill(0).map(() => new Array(32));
    const fish = SwimSim.generateRandomPositions(4, 32, 8);
    const food = SwimSim.generateRandomPositions(6, 32, 8);
    const hook = SwimSim.generateRandomPositions(1, 32, 8);
    while (1) {
      SwimSim.moveAllObjects(fish, 1, 0, 32, 8);
      SwimSim.moveAllObjects(food, -1, 1, 32, 8);
      SwimSim.moveAllObjects(hook, 0, -1, 32, 8);
      SwimSim.fillTank(tank, '~');
      for (let i = 1; i < 4; i++) SwimSim.placeObjectInTank("><(('>", tank, ...fish[i]);
      for (let i = 0; i < 6; i++) SwimSim.placeObjectInTank('*', tank, ...food[i]);
      SwimSim.placeObjectInTank('J', tank, ...hook[0]);
      SwimSim.renderTank(tank);
      Utility.pause(200);
      console.log('\n');
    }
  },
};

export default SwimSim;
