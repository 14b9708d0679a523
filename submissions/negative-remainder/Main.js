const { Utility } = require("./Utility");

function fillTank(tank, water) {
  for (var i in tank) {
    for (var j in tank[i]) {
      tank[i][j] = water;
    }
  }
}

function renderTank(tank) {
  for (var i in tank) {
    console.log(tank[i].join(""));
  }
}

function generateRandomPositions(number, width, height) {
  var list = [];
  for (var i = 1; i <= number; i++) {
    list.push([Math.floor(Math.random() * width), Math.floor(Math.random() * height)]);
  }
  return list;
}

function placeObjectInTank(object, tank, column, row) {
  if (tank[row] == undefined) return; // hook kept giving an error
  var letters = object.split("").reverse();
  for (var i = 0; i < letters.length && i <= column; i++) {
    tank[row][column - i] = letters[i];
  }
}

function moveAllObjects(positions, dx, dy, width, height) {
  for (var i in positions) {
    // mod makes it wrap around
    positions[i][0] = (positions[i][0] + dx) % width;
    positions[i][1] = (positions[i][1] + dy) % height;
  }
}

function main() {
  var tank = [];
  for (var i = 0; i < 8; i++) tank.push(Array(32).fill(""));
  var fish = generateRandomPositions(4, 32, 8);
  var food = generateRandomPositions(6, 32, 8);
  var hook = generateRandomPositions(1, 32, 8);
  while (true) {
    moveAllObjects(fish, 1, 0, 32, 8);
    moveAllObjects(food, -1, 1, 32, 8);
    moveAllObjects(hook, 0, -1, 32, 8);
    fillTank(tank, "~");
    for (var a of fish) placeObjectInTank("><(('>", tank, a[0], a[1]);
    for (var b of food) placeObjectInTank("*", tank, b[0], b[1]);
    for (var c of hook) placeObjectInTank("J", tank, c[0], c[1]);
    renderTank(tank);
    Utility.pause(200);
    console.log(" ");
  }
}

module.exports = { fillTank, renderTank, generateRandomPositions, placeObjectInTank, moveAllObjects, main };
