// program 1 - fish tank
import {Utility} from './Utility'

let tank = []
let fishPos = generateRandomPositions(4,32,8)
let foodPos = generateRandomPositions(6,32,8)
let hookPos = generateRandomPositions(1,32,8)

function fillTank(tank, water){
    for(let i=0;i<tank.length;i++)
        for(let j=0;j<tank[0].length;j++)
            tank[i][j]=water
}

function renderTank(tank){
    let s=''
    for(let i=0;i<tank.length;i++){
        for(let j=0;j<tank[0].length;j++){
            s+=tank[i][j]
        }
        s+='\n'
    }
    console.log(s)
}

function generateRandomPositions(num, w, h){
    let arr=[]
    for(let i=0;i<num;i++){
        arr[i]=[]
        arr[i][0]=Utility.randomInt(w)
        arr[i][1]=Utility.randomInt(h)
    }
    //console.log(arr)
    return arr
}

function placeObjectInTank(obj, tank, col, row){
    for(let i=0;i<obj.length;i++){
        tank[row][col-i]=obj.charAt(obj.length-1-i)
    }
}

function moveAllObjects(pos, dx, dy, w, h){
    for(let i=0;i<pos.length;i++){
        pos[i][0]+=dx
        pos[i][1]+=dy
        if(pos[i][0]>=w) pos[i][0]=0
        if(pos[i][0]<0) pos[i][0]=w-1
        if(pos[i][1]>=h) pos[i][1]=0
        if(pos[i][1]<0) pos[i][1]=h-1
    }
}

function main(){
    console.log('Welcome to my fish tank!!')
    for(let i=0;i<8;i++) tank[i]=new Array(32)
    while(true){
        fillTank(tank,'~')
        placeObjectInTank('J',tank,hookPos[0][0],hookPos[0][1])
        for(let i=0;i<6;i++) placeObjectInTank('*',tank,foodPos[i][0],foodPos[i][1])
        for(let i=0;i<4;i++) placeObjectInTank("><(('>",tank,fishPos[i][0],fishPos[i][1])
        renderTank(tank)
        moveAllObjects(fishPos,1,0,32,8)
        moveAllObjects(foodPos,-1,1,32,8)
        moveAllObjects(hookPos,0,-1,32,8)
        Utility.pause(200)
    }
}

main();
